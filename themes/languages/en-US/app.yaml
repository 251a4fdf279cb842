ready: Ready to play?
