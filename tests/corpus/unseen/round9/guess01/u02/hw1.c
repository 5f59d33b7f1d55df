#include<stdio.h>
// only up to stage 2, had a calc exam
int zz,zo,oz,oo;
int prev,in,comp,pts;
int main(void){
puts("Orrin Pelwick / CS lab thursday 10 / program one");
puts("Pick 0 or 1. If the pc saw it coming you go down one, if not you go up one.");
puts("Get to +10 before it drags you to -10. (-1 stops)");
do{
prev=in;
if(prev==0){
 if(zz>zo)comp=0;
 else comp=1;
}
else{
 if(oo>oz)comp=1;
 else comp=0;
}
printf("pick: ");
scanf("%i",&in);
if(in==-1){puts("stopped.");return 0;}
if(prev==0&&in==0)zz++;
if(prev==0&&in==1)zo++;
if(prev==1&&in==0)oz++;
if(prev==1&&in==1)oo++;
pts+=(in==comp)?-1:1;
printf("pc=%d you=%d points=%d\n",comp,in,pts);
}while(pts<10&&pts>-10);
if(pts>0)puts("gg you beat the pc");
else puts("gg the pc beat you");
}
