locals {
  note       = "second"
  password   = "battery staple"
  privileges = ["select", "insert"]
  seats      = 8
}
