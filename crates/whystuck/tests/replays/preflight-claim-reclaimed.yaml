evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:27Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: claim-reclaimed
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: claim-reclaimed
        uid: 00000003-0000-4000-8000-000000000003
      hostPath:
        path: /run/claim-reclaimed
      persistentVolumeReclaimPolicy: Delete
    status:
      phase: Bound
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:59:27Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: claim-reclaimed
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      volumeName: claim-reclaimed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:33Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: claim-reclaimed
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-k96cg
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-k96cg
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:53Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:53Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:53Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://6197db3f52732633e0ad546ecc615b15c6c90eb14e7b242a3dd7f4486b1e5f2d
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
question:
  overdue: 30
  topic:
    preflight:
    - kind: PersistentVolumeClaim
      name: data
      namespace: claim-reclaimed
time: "2025-01-01T12:00:00.953379835Z"
