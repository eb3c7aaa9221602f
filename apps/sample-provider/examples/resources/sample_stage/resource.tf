resource "sample_stage" "test" {
  name       = "test"
  routes     = { "/orders" = { target = "orders-v1" } }
  parameters = { retries = 3, regions = ["eu", "us"] }

  method_setting "ya.da" {
    metrics_enabled = true
    logging_level   = "DEBUG"
  }
}
