fivefold_module(book USES fivefold_record fivefold_engine)
target_link_libraries(fivefold_book PRIVATE fivefold::sqlite3)
