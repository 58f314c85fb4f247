"""What scenes are built on."""
