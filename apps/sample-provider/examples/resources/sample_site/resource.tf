resource "sample_site" "home" {
  name   = "home"
  domain = "Example.com"
  assets = { directory = "public" }
}
