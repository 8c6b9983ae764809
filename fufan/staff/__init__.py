"""What staff and tills do to records. Each operation is one transaction that also logs it and tells the guest."""
