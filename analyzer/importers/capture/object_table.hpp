#pragma once

#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture {

/// Throws a Fault if there is no room for one more.
void check_object_count(std::size_t count);

[[noreturn]] void refuse_unknown_object(std::string_view kind, Handle handle);

/// The live objects of one type.
template <class Object>
class ObjectTable {
  public:
    /// `kind` is a literal, such as "image view".
    explicit ObjectTable(std::string_view kind) : kind_(kind) {}

    /// A call that failed returns the null handle, and makes nothing.
    void add(Handle handle, Object object) {
        if (handle == 0) return;
        check_object_count(objects_.size());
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
    Object& need(Handle handle) {
        Object* object = find(handle);
        if (object == nullptr) refuse_unknown_object(kind_, handle);
        return *object;
    }

  private:
    std::string_view kind_;
    std::unordered_map<Handle, Object> objects_;
};

/// Which pool each descriptor set or command buffer came from, so that a long capture can forget them.
class PoolMembers {
  public:
    void add(Handle pool, Handle member);
    void remove(Handle pool, Handle member) { members_.erase({pool, member}); }
    /// Empties the pool.
    std::vector<Handle> take(Handle pool);

  private:
    std::set<std::pair<Handle, Handle>> members_;
};

}  // namespace tilecost::capture
