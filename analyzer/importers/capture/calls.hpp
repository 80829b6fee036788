#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/importers/capture/value.hpp"

// What both interpreters are built on: the way of a call to its handler, and the objects that calls make.
namespace tilecost::capture {

/// Takes a capture's calls in file order. Most have no bearing on the frame, and are never unpacked.
class CallSink {
  public:
    CallSink() = default;
    CallSink(const CallSink&) = delete;
    CallSink& operator=(const CallSink&) = delete;
    virtual ~CallSink() = default;

    /// Asked once for every call.
    virtual bool wants(std::string_view call) = 0;
    /// The call that was wanted last. Throws Fault.
    virtual void run(CallValue args) = 0;
};

/// Runs each call with the handler that `Device::find_handler(name)` gives; null skips it.
template <class Device>
class CallRouter : public CallSink {
  public:
    using Handler = void (*)(Device&, CallValue args);
    struct Route {
        std::vector<std::string_view> names;
        Handler handler;
    };

    bool wants(std::string_view name) override {
        constexpr std::size_t most_names = 10'000;
        constexpr std::size_t longest_name = 100;
        call_ = name;
        if (const auto known = handlers_.find(name); known != handlers_.end()) {
            handler_ = known->second;
        } else {
            handler_ = Device::find_handler(name);
            if (handlers_.size() < most_names && name.size() < longest_name)
                handlers_.emplace(name, handler_);
        }
        return handler_ != nullptr;
    }

    void run(CallValue args) override {
        try {
            handler_(static_cast<Device&>(*this), args);
        } catch (const Fault& fault) {
            throw fault.in_call(display_text(call_));
        }
    }

    /// The name of the one that is running.
    [[nodiscard]] std::string_view call() const { return call_; }

  private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::string_view call_;
    Handler handler_ = nullptr;
    std::unordered_map<std::string, Handler, NameHash, std::equal_to<>> handlers_;
};

/// Throws a Fault if there is no room for one more.
inline void check_object_count(std::size_t count) {
    constexpr std::size_t max_objects = 1'000'000;
    if (count >= max_objects) refuse_over_limit(max_objects, "live objects of one type");
}

/// The live objects of one type. A large one counts as `Weight` towards the limit.
template <class Object, std::size_t Weight = 1>
class ObjectTable {
  public:
    /// Makes it if it is new.
    Object& operator[](Handle handle) {
        check_object_count(objects_.size() * Weight);
        return objects_[handle];
    }
    /// A call that failed returns the null handle, and makes nothing.
    void add(Handle handle, Object object) {
        if (handle == 0) return;
        check_object_count(objects_.size() * Weight);
        objects_.insert_or_assign(handle, std::move(object));
    }
    void erase(Handle handle) { objects_.erase(handle); }

    Object* find(Handle handle) {
        const auto found = objects_.find(handle);
        return found == objects_.end() ? nullptr : &found->second;
    }
    /// A copy, or an empty Object.
    Object get(Handle handle) {
        const Object* object = find(handle);
        return object != nullptr ? *object : Object{};
    }
    /// `kind` is its name in the message, such as "image view".
    Object& need(Handle handle, std::string_view kind) {
        if (Object* object = find(handle)) return *object;
        throw Fault(
            fmt::format("The frame uses {} {}, which the file does not describe.", kind, handle),
            "Convert the whole capture: --file-per-frame, and a --frame-range without frame 0, leave out the "
            "calls that create objects.");
    }

  private:
    std::unordered_map<Handle, Object> objects_;
};

}  // namespace tilecost::capture
