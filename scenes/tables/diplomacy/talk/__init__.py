"""Talk in Slug Diplomacy: reading what people type, making deals, and answering for machines."""
