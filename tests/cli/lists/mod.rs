//! Word lists: importing, exporting and the online dictionaries.
