resource "sample_cluster" "main" {
  name             = "main"
  token_generation = 1
  node_pools = [
    { name = "web", size = 3, zone = "EU-West" },
    { name = "batch" },
  ]
}
