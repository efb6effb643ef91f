package study.week3;

import java.io.*;
import java.util.*;

public class 벽부수기 {
    static int[] dy = {-1, 0, 1, 0}, dx = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(size.nextToken()), m = Integer.parseInt(size.nextToken());
        char[][] board = new char[n][];
        for (int y = 0; y < n; y++) board[y] = in.readLine().toCharArray();

        // 영역마다 번호를 붙인다
        int[][] label = new int[n][m];
        List<Integer> cells = new ArrayList<>(List.of(0));
        for (int start = 0; start < n * m; start++) {
            if (board[start / m][start % m] == '1' || label[start / m][start % m] != 0) continue;
            int region = cells.size(), count = 0;
            Queue<Integer> queue = new ArrayDeque<>(List.of(start));
            label[start / m][start % m] = region;
            while (!queue.isEmpty()) {
                int at = queue.poll();
                count++;
                for (int d = 0; d < 4; d++) {
                    int y = at / m + dy[d], x = at % m + dx[d];
                    if (y < 0 || x < 0 || y >= n || x >= m || board[y][x] == '1' || label[y][x] != 0) continue;
                    label[y][x] = region;
                    queue.add(y * m + x);
                }
            }
            cells.add(count);
        }

        StringBuilder out = new StringBuilder();
        for (int at = 0; at < n * m; at++) {
            int sum = board[at / m][at % m] - '0';
            Set<Integer> added = new HashSet<>();
            for (int d = 0; d < 4 && sum > 0; d++) {
                int y = at / m + dy[d], x = at % m + dx[d];
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                if (added.add(label[y][x])) sum += cells.get(label[y][x]);
            }
            out.append(sum % 10);
            if (at % m == m - 1) out.append('\n');
        }
        System.out.print(out);
    }
}
