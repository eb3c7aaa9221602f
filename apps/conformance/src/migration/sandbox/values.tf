locals {
  note       = "first"
  password   = "correct horse"
  privileges = ["select", "delete"]
  seats      = 5
}
