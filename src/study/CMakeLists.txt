fivefold_module(study USES fivefold_record fivefold_engine fivefold_solve Threads::Threads)
