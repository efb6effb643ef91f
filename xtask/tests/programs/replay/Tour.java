import java.io.*;
import java.util.*;

public class Main {
    static class Box {
        int size;

        Box(int size) {
            this.size = size;
        }
    }

    static int[][] board = new int[1001][1001];

    static int fact(int k) {
        if (k <= 1) return 1;
        return k * fact(k - 1);
    }

    public static void main(String[] args) throws IOException {
        int n = new Scanner(System.in).nextInt();
        board[1][n] = 7;
        board[500][900] = board[1][n] + 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 1});
        queue.add(new int[] {2, n});
        int[] cell = queue.poll();
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int item : new int[] {5, 2}) heap.add(item);
        Map<String, Integer> ages = new HashMap<>();
        ages.put("kim", 20);
        Set<Integer> seen = new TreeSet<>(List.of(n));
        Box box = new Box(4);
        box.size += n;
        String word = "ab";
        word += "c";
        int total;
        total = fact(n);
        if (total < 0) {
            total = 0;
        }
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(total + board[500][900] + "\n");
        out.flush();
    }
}
