li4_library(li4_jobs PUBLIC li4_base)
