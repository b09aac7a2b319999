fivefold_module(search HOT USES fivefold_eval Threads::Threads)
