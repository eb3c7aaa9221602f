terraform import __name___note.example 0b9c6a52-6f0e-4c3b-9d55-3f1f0c1a7e42
