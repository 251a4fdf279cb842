"""Drawing cards and strips so that each is equally likely."""
