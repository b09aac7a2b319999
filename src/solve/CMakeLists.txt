fivefold_module(solve HOT USES fivefold_proof fivefold_board fivefold_eval Threads::Threads)
