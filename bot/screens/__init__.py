"""Messages, buttons and modals, built from state. They keep none."""
