terraform import sample_rest_object.note /notes/ID
