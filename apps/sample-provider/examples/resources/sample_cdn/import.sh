terraform import sample_cdn.edge ID
