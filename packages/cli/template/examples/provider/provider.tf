terraform {
  required_providers {
    __name__ = { source = "__address__" }
  }
}

provider "__name__" {
  endpoint = "https://notes.example.com"
}
