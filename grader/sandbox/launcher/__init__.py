"""The small process that stands between the grader and each job.

It confines a child, which becomes the job, and stays to watch it. It starts for every job, so it
imports only its own modules, by relative name, and the quickest of the standard library.
"""
