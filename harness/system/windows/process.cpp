// Programs on Windows: each in a job, which the system ends when this process does, however it
// ends.
#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

std::wstring wide(const std::string& text) {
  const auto size = static_cast<int>(text.size());
  std::wstring letters(text.size(), L'\0');
  letters.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, letters.data(), size));
  return letters;
}

// A program gets one line, and splits it itself. Backslashes escape only before a quote.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) {
    return word;
  }
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    text.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line_of(Command command) {
  std::ranges::replace(command[0], '/', '\\');
  std::string line;
  for (const std::string& word : command) {
    line += (line.empty() ? "" : " ") + quoted_argument(word);
  }
  return wide(line);
}

// Sorted, and with names that differ only in case taken for one.
std::wstring environment_with(const Environment& extra) {
  std::map<std::wstring, std::wstring> entries;
  const auto set = [&](const std::wstring& entry) {
    std::wstring name = entry.substr(0, entry.find(L'=', 1));
    entries[CharUpperW(name.data())] = entry;
  };
  wchar_t* const inherited = GetEnvironmentStringsW();
  for (const wchar_t* each = inherited; *each != L'\0'; each += std::wcslen(each) + 1) {
    set(each);
  }
  FreeEnvironmentStringsW(inherited);
  for (const auto& [name, value] : extra) {
    set(wide(fmt::format("{}={}", name, value)));
  }
  std::wstring block;
  for (const auto& [name, entry] : entries) {
    block.append(entry) += L'\0';
  }
  return block;
}

// What an interrupt must end and remove. Its handler runs in a thread of its own.
std::mutex leftovers_mutex;
std::set<HANDLE> live_processes;
std::vector<std::filesystem::path> temporary_folders;

// A running program's file cannot be removed.
void remove_folders() {
  const std::scoped_lock lock(leftovers_mutex);
  for (HANDLE process : live_processes) {
    TerminateProcess(process, 1);
    WaitForSingleObject(process, 1000);
  }
  for (const std::filesystem::path& folder : temporary_folders) {
    std::error_code in_use;
    std::filesystem::remove_all(folder, in_use);
  }
}

Handle new_job(const Confinement* confinement) {
  Handle job = own(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =  // the second keeps a crash from opening a dialogue
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (confinement != nullptr) {
    limits.BasicLimitInformation.LimitFlags |=
        JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    limits.JobMemoryLimit = confinement->memory_cap();
    limits.BasicLimitInformation.ActiveProcessLimit = 8;  // a language's launcher may need a few
  }
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

// `streams` become the child's standard input, output and error, and are all that it inherits.
Handle spawn(const Command& command, Environment environment, std::array<HANDLE, 3> streams,
             const Handle& job, const Confinement* confinement) {
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);

  // It waits until it is in the job, or its children could get away. In a group of its own, it
  // does not get Ctrl-C.
  constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                          EXTENDED_STARTUPINFO_PRESENT;
  std::wstring line = command_line_of(command);
  const wchar_t* const folder = confinement != nullptr ? confinement->folder.c_str() : nullptr;
  if (folder != nullptr) {
    environment["TEMP"] = environment["TMP"] = confinement->folder.string();
  }
  std::wstring variables = environment_with(environment);
  PROCESS_INFORMATION made{};
  const bool runs = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags,
                                   variables.data(), folder, &start.StartupInfo, &made) != 0 &&
                    AssignProcessToJobObject(job.get(), made.hProcess) != 0;
  // The system's own text for the second has a blank in place of the name.
  const bool is_foreign = GetLastError() == ERROR_BAD_EXE_FORMAT;
  const std::string cause = is_foreign ? "it is not a Windows program" : last_error();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  Handle process = own(made.hProcess);
  const Handle thread = own(made.hThread);
  if (!runs) {
    TerminateProcess(process.get(), 1);
    throw InputError("cannot start '{}': {}", command[0], cause);
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace

void remove_at_end(const std::filesystem::path& folder) {
  const std::scoped_lock lock(leftovers_mutex);
  temporary_folders.push_back(folder);
  on_interrupt(remove_folders);
}

// Only a named pipe can be used without waiting. It has one read or write under way at a time.
class Pipe {
 public:
  explicit Pipe(bool is_input) {
    static std::atomic<unsigned> count;
    const std::string name =
        fmt::format(R"(\\.\pipe\mazebench-{}-{})", GetCurrentProcessId(), ++count);
    ours_ = own(CreateNamedPipeA(name.c_str(),
                                 (is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                     FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_REJECT_REMOTE_CLIENTS, 1, room, room, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access =
        is_input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    theirs = ours_
                 ? own(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr))
                 : nullptr;
    if (!theirs) {
      throw std::runtime_error("cannot make a pipe: " + last_error());
    }
    transfer_.hEvent = event_.get();
  }
  ~Pipe() {
    if (DWORD size = 0; is_busy_) {  // the system must let go of the buffer first
      CancelIoEx(ours_.get(), &transfer_);
      GetOverlappedResult(ours_.get(), &transfer_, &size, TRUE);
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  // Set when the transfer is over. Null if there is none.
  HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }

  // Appends what has come, and starts the next read. True if the pipe had news.
  bool read(std::string& text) {
    const std::optional<DWORD> size = finish();
    text.append(buffer_.data(), size.value_or(0));
    if (ours_ && !is_busy_) {
      started(ReadFile(ours_.get(), buffer_.data(), room, nullptr, &transfer_));
    }
    return size.has_value();
  }

  // Text leaves `unsent` only once the pipe has it, so that what is left there says to come again.
  void write(std::string& unsent, bool is_last) {
    for (;;) {
      unsent.erase(0, finish().value_or(0));
      if (!ours_ || is_busy_ || unsent.empty()) {
        break;
      }
      const auto size = static_cast<DWORD>(unsent.copy(buffer_.data(), room));
      started(WriteFile(ours_.get(), buffer_.data(), size, nullptr, &transfer_));
    }
    if (!ours_ || (is_last && unsent.empty())) {
      ours_.reset();
      unsent.clear();
    }
  }

  Handle theirs;

 private:
  static constexpr DWORD room = 65536;

  void started(BOOL is_done) {
    is_busy_ = is_done != 0 || GetLastError() == ERROR_IO_PENDING;
    if (!is_busy_) {
      ours_.reset();
    }
  }

  // The size of the transfer, if it is over.
  std::optional<DWORD> finish() {
    if (!is_busy_ || WaitForSingleObject(event_.get(), 0) != WAIT_OBJECT_0) {
      return std::nullopt;
    }
    is_busy_ = false;
    DWORD size = 0;
    GetOverlappedResult(ours_.get(), &transfer_, &size, FALSE);  // if it broke, the next fails too
    return size;
  }

  Handle ours_;
  Handle event_ = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED transfer_{};
  std::vector<char> buffer_ = std::vector<char>(room);
  bool is_busy_ = false;
};

// Windows has no signals: a crash is an exit code with its top bits set.
std::string Exit::text() const {
  static const std::map<DWORD, std::string_view> causes{
      {STATUS_ACCESS_VIOLATION, " (access violation)"},
      {STATUS_STACK_OVERFLOW, " (stack overflow)"},
      {STATUS_INTEGER_DIVIDE_BY_ZERO, " (division by zero)"},
      {STATUS_DLL_NOT_FOUND, " (a DLL was not found)"}};
  const auto status = static_cast<DWORD>(code);
  if (status >> 28U != 0xcU) {
    return fmt::format("exited with code {}", code);
  }
  return fmt::format("was ended by exception 0x{:X}{}", status,
                     causes.contains(status) ? causes.at(status) : "");
}

struct Child::Handles {
  Pipe input{true};
  Pipe output{false};
  Pipe error{false};
  Handle job;
  Handle process;
};

Child::Child(const Command& command, const Environment& environment, Confinement* confinement)
    : handles_(std::make_unique<Handles>()) {
  Handles& all = *handles_;
  all.job = new_job(confinement);
  all.process = spawn(command, environment,
                      {all.input.theirs.get(), all.output.theirs.get(), all.error.theirs.get()},
                      all.job, confinement);
  std::string nothing;
  for (Pipe* const pipe : {&all.output, &all.error}) {
    pipe->theirs.reset();
    pipe->read(nothing);
  }
  all.input.theirs.reset();
  const std::scoped_lock lock(leftovers_mutex);
  live_processes.insert(all.process.get());
}

// It waits, since a program's file cannot be removed while it runs.
Child::~Child() {
  stop();
  WaitForSingleObject(handles_->process.get(), 5000);
  const std::scoped_lock lock(leftovers_mutex);
  live_processes.erase(handles_->process.get());
}

void Child::stop() const {
  TerminateJobObject(handles_->job.get(), 1);
}

ResourceUse Child::resource_use() const {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
  QueryInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &job,
                            sizeof job, nullptr);
  return {.memory_bytes = job.PeakJobMemoryUsed};
}

void Child::write(std::string& unsent, bool is_last) {
  handles_->input.write(unsent, is_last);
}

bool Child::receive(std::string& output, std::string& errors, bool wants_room,
                    std::chrono::milliseconds patience) {
  std::vector<HANDLE> events{wants_room ? handles_->input.event() : nullptr,
                             handles_->output.event(), handles_->error.event(),
                             handles_->process.get()};
  std::erase(events, nullptr);
  const auto count = static_cast<DWORD>(events.size());
  const DWORD first =
      WaitForMultipleObjects(count, events.data(), FALSE, static_cast<DWORD>(patience.count()));
  const bool had_output = handles_->output.read(output);
  const bool had_errors = handles_->error.read(errors);
  return had_output || had_errors || first < count - 1;
}

std::optional<Exit> Child::exit() const {
  if (WaitForSingleObject(handles_->process.get(), 0) != WAIT_OBJECT_0) {
    return std::nullopt;
  }
  DWORD code = 0;
  GetExitCodeProcess(handles_->process.get(), &code);
  stop();
  return Exit{static_cast<int>(code), 0};
}

}  // namespace mazebench::harness
