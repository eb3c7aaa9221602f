terraform import sample_cluster.main ID
