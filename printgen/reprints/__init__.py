"""The print record, and the swap slip that leads from it to the event as it now is."""
