resource "sample_tour" "magic" {
  name   = "john"
  cities = { season = "spring" }
}
