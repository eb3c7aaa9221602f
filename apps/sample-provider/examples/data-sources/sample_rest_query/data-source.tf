data "sample_rest_query" "notes" {
  path = "/notes"
}
