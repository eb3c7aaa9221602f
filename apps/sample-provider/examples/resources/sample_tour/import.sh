terraform import sample_tour.magic ID
