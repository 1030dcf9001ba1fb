"""What the campaign's pictures are drawn with, in the manner of a sea chart."""
