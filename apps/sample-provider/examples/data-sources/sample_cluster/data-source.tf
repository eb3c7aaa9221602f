data "sample_cluster" "main" {
  name = "main"
}
