"""Everything that is kept on disk: saves, the record, settings, tickets and sealed copies."""
