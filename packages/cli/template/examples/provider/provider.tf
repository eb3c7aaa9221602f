terraform {
  required_providers {
    __name__ = { source = "__address__" }
  }
}

provider "__name__" {
  directory = "notes"
}
