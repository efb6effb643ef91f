package gridjudge;

import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** Turns a program's values into JSON, and writes each container that has changed. */
public final class GridjudgeValues {
    private static final String[] LIMITS = System.getenv("GRIDJUDGE_LIMITS").split("\\D+");
    static final int RUNS = limit(1), LATE_RUNS = limit(2), WORK = limit(3), STEP_WORK = limit(4), VALUES = limit(5);
    static final int LONG_ROW = limit(6), SHORT_ROW = limit(7), INDICES = limit(8), LETTERS = limit(9), DEPTH = limit(10);

    private static final class Known {
        int number;
        final Set<Integer> indices = new HashSet<>();
        String lastLine = "";
    }

    private static final class Contents {
        String kind;
        int length;
        final Map<String, Object> items = new LinkedHashMap<>();
    }

    long work;
    private int lastNumber;
    private final PrintWriter record;
    private final Map<Object, Known> known = new IdentityHashMap<>();
    private final Map<String, Set<Integer>> usedIndices = new HashMap<>();
    /** How many of them each probe has added. */
    private final Map<Integer, Integer> added = new HashMap<>();
    private final Set<String> seen = new HashSet<>();

    GridjudgeValues(PrintWriter record) {
        this.record = record;
    }

    private static int limit(int at) {
        return Integer.parseInt(LIMITS[at]);
    }

    int newNumber() {
        return ++lastNumber;
    }

    void write(String line) {
        work += line.length();
        record.println(line);
    }

    void startSnapshot() {
        seen.clear();
    }

    /** Tells whether more cells are to be shown from now on. */
    boolean useIndex(int probe, String axis, Object key) {
        int index = key instanceof Character ? (Character) key : key instanceof Integer ? (Integer) key : 0;
        Set<Integer> indices = usedIndices.computeIfAbsent(axis, name -> new HashSet<>());
        int most = work >= WORK ? LATE_RUNS : axis.endsWith("]") ? 2 * SHORT_ROW : INDICES;
        if (index < SHORT_ROW || added.getOrDefault(probe, 0) >= most || !indices.add(index)) return false;
        added.merge(probe, 1, Integer::sum);
        return true;
    }

    String encode(Object value, String axis, int depth) {
        work++;
        String text = asText(value);
        if (text != null) return quoted(text);
        Class<?> type = value.getClass();
        boolean isOwn = type.getClassLoader() != null && !type.isSynthetic();
        boolean isContainer = type.isArray() || value instanceof Collection || value instanceof Map;
        if (depth > DEPTH || !isOwn && !isContainer) return quoted("<" + type.getSimpleName() + ">");

        Known entry = entryOf(value);
        if (seen.add(entry.number + " " + axis)) {
            Contents contents = contentsOf(value, entry, axis);
            List<String> cells = new ArrayList<>();
            for (Map.Entry<String, Object> item : contents.items.entrySet()) {
                String inner = contents.kind.equals("object") ? item.getKey() : axis + "[]";
                cells.add("[" + quoted(item.getKey()) + "," + encode(item.getValue(), inner, depth + 1) + "]");
            }
            String line = "{\"container\":[" + entry.number + ",\"" + contents.kind + "\"," + contents.length + "," + cells + "]}";
            if (!line.equals(entry.lastLine)) write(entry.lastLine = line);
        }
        return String.valueOf(entry.number);
    }

    private Known entryOf(Object container) {
        Known entry = known.computeIfAbsent(container, key -> new Known());
        if (entry.number == 0) entry.number = newNumber();
        return entry;
    }

    /** A number or a text, as the learner would write it. A writer is the text that it still holds. */
    private static String asText(Object value) {
        if (value instanceof PrintWriter) return asText(fieldOf(value, PrintWriter.class, "out"));
        if (value instanceof BufferedWriter) {
            Object held = fieldOf(value, BufferedWriter.class, "cb");
            Object count = fieldOf(value, BufferedWriter.class, "nextChar");
            return asText(held == null ? "" : held instanceof char[] ? new String((char[]) held, 0, (Integer) count) : held);
        }
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return text.length() <= LETTERS ? "\"" + text + "\"" : "\"" + text.subSequence(0, LETTERS) + "…";
        }
        if (value instanceof Character) return "'" + value + "'";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value != null && !(value instanceof Number) && !(value instanceof Boolean)) return null;
        String number = String.valueOf(value);
        return number.length() <= LETTERS ? number : "<" + value.getClass().getSimpleName() + ">";
    }

    private Contents contentsOf(Object value, Known entry, String axis) {
        Contents contents = new Contents();
        if (value.getClass().isArray()) {
            addSequence(contents, "array", Array.getLength(value), at -> Array.get(value, at), entry, axis);
        } else if (value instanceof Map || value instanceof Set) {
            addKeyed(contents, value);
        } else if (value instanceof Collection) {
            List<?> items = inOrder((Collection<?>) value);
            String kind = value instanceof PriorityQueue ? "heap" : value instanceof Stack ? "stack" : value instanceof Queue ? "queue" : "list";
            addSequence(contents, kind, items.size(), items::get, entry, axis);
        } else {
            addFields(contents, value);
        }
        return contents;
    }

    private List<?> inOrder(Collection<?> collection) {
        if (collection instanceof ArrayList) return (List<?>) collection;
        work += collection.size();
        if (!(collection instanceof PriorityQueue)) return new ArrayList<>(collection);
        List<Object> items = new ArrayList<>();
        for (Queue<?> copy = new PriorityQueue<>(collection); !copy.isEmpty();) items.add(copy.poll());
        return items;
    }

    private void addSequence(Contents contents, String kind, int length, IntFunction<?> item, Known entry, String axis) {
        contents.kind = kind;
        contents.length = length;
        if (length == 0) return;
        Object first = item.apply(0);
        boolean isNested = first instanceof Collection || first != null && first.getClass().isArray();
        int head = axis.endsWith("]") || isNested && !kind.equals("queue") ? SHORT_ROW : LONG_ROW;
        entry.indices.addAll(usedIndices.getOrDefault(axis, Set.of()));
        TreeSet<Integer> indices = new TreeSet<>(entry.indices);
        for (int at = 0; at < head; at++) indices.add(at);
        indices.add(length - 1);
        for (int at : indices.headSet(length)) contents.items.put(String.valueOf(at), item.apply(at));
    }

    private void addKeyed(Contents contents, Object value) {
        boolean isMap = value instanceof Map;
        Collection<?> members = isMap ? ((Map<?, ?>) value).entrySet() : (Set<?>) value;
        contents.kind = isMap ? "map" : "set";
        contents.length = members.size();
        for (Object member : members) {
            if (contents.items.size() == LONG_ROW) break;
            Object key = isMap ? ((Map.Entry<?, ?>) member).getKey() : member;
            String text = asText(key);
            if (text == null) text = "<" + key.getClass().getSimpleName() + " " + entryOf(key).number + ">";
            contents.items.put(text, isMap ? ((Map.Entry<?, ?>) member).getValue() : member);
        }
    }

    private static void addFields(Contents contents, Object value) {
        contents.kind = "object";
        for (Class<?> type = value.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                contents.items.putIfAbsent(field.getName(), fieldOf(value, type, field.getName()));
            }
        }
        contents.length = contents.items.size();
    }

    private static Object fieldOf(Object value, Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(value);
        } catch (ReflectiveOperationException | RuntimeException hidden) {
            return new Object();
        }
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter == '"' || letter == '\\') json.append('\\').append(letter);
            else if (letter < ' ') json.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            else json.append(letter);
        }
        return json.append('"').toString();
    }
}
