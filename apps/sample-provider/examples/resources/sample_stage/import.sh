terraform import sample_stage.test ID
