// primeira versao, so testa o sorteio
public class Jogo1 {
public static void main(String[] args) {
System.out.println((int) (Math.random() * 10));
}
}
