/* C++'s values are told by their members, so that no header adds names beside the student's. */
#include <cxxabi.h>
#include <exception>
#include <type_traits>
#include <typeinfo>

template <class T> using grader_plain = typename std::decay<T>::type;
template <int N> struct grader_rank : grader_rank<N - 1> {};
template <> struct grader_rank<0> {};
template <class T> T grader_from(grader_value value);
template <class T> void grader_put(const T &item);

template <class T> constexpr char grader_kind() {
    return std::is_same<T, bool>::value       ? 'b'
           : std::is_same<T, char>::value     ? 'c'
           : std::is_floating_point<T>::value ? 'f'
           : std::is_unsigned<T>::value       ? 'u'
                                              : 'i';
}

template <class T>
auto grader_set(T &item, grader_value value, grader_rank<6>) ->
    typename std::enable_if<std::is_arithmetic<T>::value>::type {
    item = std::is_floating_point<T>::value ? (T)value.real : (T)value.whole;
}
template <class T>
auto grader_set(T &item, grader_value value, grader_rank<5>) -> decltype(void(item.substr(0))) {
    item = T(value.text, value.count);
}
template <class T>
auto grader_set(T &item, grader_value value, grader_rank<4>) -> decltype(void(item.first)) {
    item.first = grader_from<decltype(item.first)>(value.items[0]);
    item.second = grader_from<decltype(item.second)>(value.items[1]);
}
template <class T, class Mapped = typename T::mapped_type>
void grader_set(T &item, grader_value value, grader_rank<3>) {
    for (grader_value *pair = value.items; pair < value.items + value.count; pair++)
        item[grader_from<typename T::key_type>(pair->items[0])] = grader_from<Mapped>(pair->items[1]);
}
template <class T>
auto grader_set(T &item, grader_value value, grader_rank<2>) -> decltype(item.clear()) {
    for (long at = 0; at < value.count; at++)
        item.insert(item.end(), grader_from<typename T::value_type>(value.items[at]));
}
template <class T>
auto grader_set(T &item, grader_value value, grader_rank<1>) -> decltype(void(item.data())) {
    for (long at = 0; at < value.count && at < (long)item.size(); at++)
        item[at] = grader_from<typename T::value_type>(value.items[at]);
}

template <class T> T grader_from(grader_value value) {
    T item = T();
    grader_set(item, value, grader_rank<6>());
    return item;
}

template <class T> void grader_put_items(const char *open, const T &items, const char *close) {
    const char *comma = "";
    grader_printf("%s", open);
    for (const typename T::value_type item : items) {
        grader_printf("%s", comma);
        grader_put(item);
        comma = ",";
    }
    grader_printf("%s", close);
}

template <class T>
auto grader_show(const T &item, grader_rank<6>) ->
    typename std::enable_if<std::is_arithmetic<T>::value>::type {
    grader_put_number(grader_kind<T>(), sizeof item, &item);
}
template <class T> auto grader_show(const T &item, grader_rank<5>) -> decltype(void(item.substr(0))) {
    grader_put_bytes(item.data(), item.size());
}
template <class T> auto grader_show(const T &item, grader_rank<4>) -> decltype(void(item.first)) {
    grader_printf("["), grader_put(item.first), grader_printf(",");
    grader_put(item.second), grader_printf("]");
}
template <class T> auto grader_show(const T &item, grader_rank<4>) -> decltype(void(item.has_value())) {
    if (item) grader_put(*item);
    else grader_printf("null");
}
template <class T, class = typename T::mapped_type> void grader_show(const T &item, grader_rank<3>) {
    grader_put_items("{\"dict\":[", item, "]}");
}
template <class T, class = typename T::key_type> void grader_show(const T &item, grader_rank<2>) {
    grader_put_items("{\"set\":[", item, "]}");
}
template <class T> auto grader_show(const T &item, grader_rank<1>) -> decltype(void(item.begin())) {
    grader_put_items("[", item, "]");
}
inline void grader_show(const char *text, grader_rank<0>) { grader_put_text(text); }

template <class T> void grader_put(const T &item) { grader_show(item, grader_rank<6>()); }

/* Inside a catch block. */
static void grader_tell_of(const char *message) {
    grader_printf("\2{\"raised\":{\"types\":[");
    for (const std::type_info *type = abi::__cxa_current_exception_type(); type;) {
        const char *name = abi::__cxa_demangle(type->name(), 0, 0, 0);
        const abi::__si_class_type_info *child = dynamic_cast<const abi::__si_class_type_info *>(type);
        type = child ? child->__base_type : 0;
        grader_printf("\"%s\"%s", name ? name : "", type ? "," : "");
    }
    grader_printf("],\"message\":");
    grader_put_text(message);
    grader_printf("}}\n");
}

template <class T> T *grader_array(grader_value value) {
    T *items = new T[value.count + GRADER_SPARE_ITEMS];
    for (long at = 0; at < value.count; at++) items[at] = grader_from<T>(value.items[at]);
    return items;
}

template <class T> void grader_put_array(const T *items, grader_value shape) {
    grader_printf("[");
    for (long at = 0; at < shape.count; at++) grader_printf(at ? "," : ""), grader_put(items[at]);
    grader_printf("]");
}

static void grader_try(grader_value call) {
    try {
        grader_call(call);
    } catch (const std::exception &error) {
        grader_tell_of(error.what());
    } catch (...) {
        grader_tell_of("");
    }
}
