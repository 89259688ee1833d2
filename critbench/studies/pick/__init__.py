"""Selection against reality: can a model tell which copy won a real A/B test?"""
