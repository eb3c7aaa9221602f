provider "sample" {
  endpoint = "http://127.0.0.1:8080"
}
