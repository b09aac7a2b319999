fivefold_module(api USES fivefold_book fivefold_study)
# This code only passes requests on, and optimising its JSON further would double its build time.
target_compile_options(fivefold_api PRIVATE $<$<CONFIG:Release>:-Og>)
fivefold_embed(api api_file ${PROJECT_SOURCE_DIR}/puzzles/starter.sgf)
