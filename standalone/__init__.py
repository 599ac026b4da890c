"""What `printgen.spec` needs to build the folder that runs without Python."""
