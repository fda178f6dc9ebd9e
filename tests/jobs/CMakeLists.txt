li4_test(jobs_test li4_jobs rapidcheck)
