# 終極密碼 猜數字遊戲
import random

ans = random.randint(1, 100)
low = 1
high = 100

while True:
    g = int(input("請輸入 %d ~ %d 的數字: " % (low, high)))
    if g < low or g > high:
        print("輸入錯誤!")
        continue
    if g == ans:
        print("恭喜你猜對了!")
        break
    elif g < ans:
        low = g + 1
    else:
        high = g - 1
