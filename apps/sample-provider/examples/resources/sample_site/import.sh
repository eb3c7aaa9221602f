terraform import sample_site.home ID
