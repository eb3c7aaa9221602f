terraform {
  required_providers {
    crew = { source = "example.com/crew/crew" }
  }
}

resource "crew_role" "ada" {
  name      = "ada"
  level     = "writer"
  can_login = true
  note      = local.note
  password  = local.password
  labels    = { desk = "north" }
  contact { email = "ada@example.com" }
}

resource "crew_grant" "ledger" {
  role       = crew_role.ada.id
  object     = "ledger"
  privileges = local.privileges
}

resource "crew_team" "core" {
  name   = "core"
  domain = "Example.COM"
  seats  = local.seats
  policy = jsonencode({ open = true })
  member { role = crew_role.ada.id }
}

data "crew_role" "ada" {
  name = crew_role.ada.id
}
