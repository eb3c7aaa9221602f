resource "__name___note" "example" {
  title = "Groceries"
  text  = "Milk and eggs"
}
