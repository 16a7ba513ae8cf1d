"""What our tracker is measured against."""
