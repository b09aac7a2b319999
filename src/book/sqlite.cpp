#include "book/sqlite.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include "base/error.h"

namespace fivefold::book {
namespace {

constexpr int kPatienceMs = 5000;

std::string cause_of(int status, sqlite3* handle) {
  switch (status) {
    case SQLITE_BUSY:
      return "is locked by another program that is writing to it";
    case SQLITE_READONLY:
      return "is read-only";
    case SQLITE_NOTADB:
      return "is not a book";
    case SQLITE_CORRUPT:
      return "is damaged";
    case SQLITE_FULL:
      return "cannot grow: the disk is full";
    case SQLITE_CANTOPEN:
      return "cannot be opened: its folder is missing or read-only, or it is no file";
    default:
      return fmt::format("cannot be used: {}", sqlite3_errmsg(handle));
  }
}

}  // namespace

Rows::~Rows() {
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

bool Rows::next() {
  const int status = sqlite3_step(statement_);
  database_.check(status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_, column); }

std::optional<int> Rows::maybe(int column) const {
  if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_int(statement_, column);
}

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes == nullptr ? std::string()
                          : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

void Rows::bind(int index, std::int64_t value) { sqlite3_bind_int64(statement_, index, value); }

void Rows::bind(int index, std::optional<int> value) {
  if (value) bind(index, *value);
}

void Rows::bind(int index, const std::string& text) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant.
  database_.check(sqlite3_bind_text64(statement_, index, text.data(), text.size(), SQLITE_TRANSIENT,
                                      SQLITE_UTF8));
}

Database::Database(const std::string& path, bool may_create)
    : path_(path), handle_(nullptr, sqlite3_close) {
  // SQLite gives names such as "file:x" and ":memory:" a meaning of their own.
  const bool is_special = path.starts_with(':') || path.starts_with("file:");
  const std::string name = path.empty() ? ":memory:" : is_special ? "./" + path : path;
  sqlite3* opened = nullptr;
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
  const int status = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, kPatienceMs);
  // Books come from other people too.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
}

Database::~Database() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
}

void Database::run_script(const char* sql) {
  check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::roll_back() noexcept {
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw InputError(fmt::format("{}: {}", path_, cause_of(status, handle_.get())));
}

sqlite3_stmt* Database::prepared(const char* sql) {
  sqlite3_stmt*& statement = statements_[sql];
  if (statement == nullptr) check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
  return statement;
}

Transaction::Transaction(Database& database, Kind kind) : open_(&database) {
  database.run_script(kind == Kind::kWriting ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (open_ != nullptr) open_->roll_back();
}

void Transaction::commit() {
  open_->run_script("COMMIT");
  open_ = nullptr;
}

}  // namespace fivefold::book
