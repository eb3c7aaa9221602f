resource "sample_cdn" "edge" {
  label     = "edge"
  ips       = ["127.0.0.1"]
  hostnames = ["www.example.com"]

  object_nested_scheme_property = {
    object_property = { account = "marketing" }
  }

  origin {
    host = "a.example.com"
  }
}
