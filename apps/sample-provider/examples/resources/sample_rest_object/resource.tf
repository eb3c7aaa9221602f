resource "sample_rest_object" "note" {
  path = "/notes"
  body = { tags = ["draft"] }
}
